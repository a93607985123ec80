import { choiceControl } from "../../applications/form.ts";
import { OptionsDialog } from "../../applications/options.ts";
import { play } from "../../hand/gestures.ts";
import { unreadHits } from "../../referee/journal.ts";
import { journal } from "../../referee/volumes.ts";
import { unseal } from "../../secrets/vault.ts";
import { SYSTEM } from "../../system.ts";
import { actionName, t } from "../../text.ts";
import { deletion } from "../../version.ts";
import { actorByKey } from "../../world/keys.ts";
import { identify } from "../../world/names.ts";
import { sceneInPlay } from "../../world/tokens.ts";
import { playableRows } from "../world/house.ts";
import { unreadEffects } from "../world/sealed-effects.ts";

let asking = false;
/** A copy of an actor or token bears the same sealed text, which was paid for once. */
const refunded = new Set<string>();

/** Has the GM declare it again for its actor, free of cost and turn. */
function reenter(actor: Actor.Implementation): void {
  const rows = playableRows().sort((a, b) => Number(b.secret ?? false) - Number(a.secret ?? false));
  let action = rows[0]?.id ?? "";
  OptionsDialog.open({
    title: t("Secret.Reenter"),
    hint: t("Secret.ReenterHint", { actor: actor.name }),
    reshaping: /^$/,
    controls: () => [
      choiceControl(
        "do",
        t("Input.action"),
        rows.map(({ id }) => id),
        (id) => actionName(id),
        action,
      ),
    ],
    choose: (values) => (action = String(values.do)),
    async send() {
      await play(action, [actor], { targets: [], ask: true, options: { force: true, secret: true } });
      return true;
    },
  });
}

/** Asks what to do about one secret. `drop` removes it. */
async function settleSecret(
  { by, sealed, paid: cost = 0 }: { by: string; sealed: string; paid?: number },
  drop: () => Promise<unknown>,
): Promise<void> {
  const actor = actorByKey(by);
  const paid = refunded.has(sealed) ? 0 : cost;
  const question = t("Secret.Lost", { actor: identify(by, sceneInPlay()).name, energy: paid });
  const choice: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title: "SODA6.Secret.LostTitle" },
    position: { width: 520 },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
    buttons: [
      { action: "wait", label: "SODA6.Secret.Wait", default: true },
      { action: "reenter", label: "SODA6.Secret.Reenter" },
      { action: "refund", label: "SODA6.Secret.Refund" },
    ],
    rejectClose: false,
  });
  // Its key may have come while the window was open.
  if ((choice !== "reenter" && choice !== "refund") || unseal(sealed)) return;
  refunded.add(sealed);
  await drop();
  // Declaring it again costs what it did, so both give the energy back.
  if (actor && paid > 0)
    await actor.update({
      system: {
        energy: { value: Number(foundry.utils.getProperty(actor._source, "system.energy.value")) + paid },
      },
    });
  if (actor && choice === "reenter") reenter(actor);
}

/** Tells the GM of the secrets, on these actors or among these pending rows, to which no browser here has the key. */
export async function recoverSecrets(keys: readonly string[]): Promise<void> {
  if (asking) return;
  asking = true;
  try {
    for (const key of keys) {
      const bearer = actorByKey(key);
      const pending = unreadHits().get(key);
      if (pending)
        await settleSecret(pending, async () =>
          journal()?.update(deletion(["flags", SYSTEM, "pending", key])),
        );
      for (const [effect, stored] of bearer ? unreadEffects(bearer) : []) {
        const inherited =
          bearer?.token &&
          foundry.utils.hasProperty(game.actors.get(bearer.id ?? "") ?? {}, `system.effects.${effect}`);
        const update = inherited
          ? { [`system.effects.${effect}.sealed`]: "" }
          : deletion(["system", "effects", effect]);
        await settleSecret(stored, async () => bearer?.update(update));
      }
    }
  } finally {
    asking = false;
  }
}
