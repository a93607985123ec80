import { debounce } from "../common/utils.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { label } from "./labels.ts";

export const debouncedReload = debounce(() => location.reload(), 250);

export class SettingsConfig {
  /** The user may decline, so a system must cope with a changed setting and no reload. */
  static async reloadConfirm({ world = false } = {}): Promise<void> {
    const agreed = await DialogV2.confirm({
      id: "reload-world-confirm",
      window: { title: label("reload") },
      content: `<p>${label("reloadAsk")}</p>`,
      modal: true,
    });
    if (!agreed) return;
    if (world && game.user.isGM) game.socket.emit("reload", undefined);
    debouncedReload();
  }
}
