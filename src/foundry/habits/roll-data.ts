import { bareRow } from "../books/models.ts";
import { describe } from "./form.ts";

/** What `@` reads in a formula: the prepared fields, with approaches, skills and derived values by name alone too. */
export function rollDataOf(actor: Actor.Implementation, fields: object): Record<string, unknown> {
  if (actor.isOfType("character")) return { ...fields, ...actor.system.approaches };
  const { kind = "", form } = describe(actor.type) ?? {};
  const derived = form?.derived?.(bareRow(kind, form, fields)) ?? {};
  // Hex Skirmish works dodge out, and people still think of it as a skill.
  const skills: object = {
    ...("dodge" in derived && { dodge: derived.dodge }),
    ...Reflect.get(fields, "skills"),
  };
  return { ...skills, ...fields, ...derived, skills };
}
