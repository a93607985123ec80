import type { Data } from "../../common/data.ts";
import { escapeHTML } from "../../common/utils.ts";
import { byId, element } from "../dom.ts";

interface NoticeOptions {
  localize?: boolean;
  format?: Data;
  escape?: boolean;
  permanent?: boolean;
  console?: boolean;
}

export class Notifications {
  /** The message is markup, as in Foundry. Only the values in `format` are escaped. */
  notify(
    message: unknown,
    type: "info" | "warning" | "error" = "info",
    options: NoticeOptions = {},
  ): { message: string } {
    let html = String(message);
    if (options.format) {
      const values = Object.entries(options.format).map(([key, value]) => [
        key,
        options.escape === false ? value : escapeHTML(value),
      ]);
      html = game.i18n.format(html, Object.fromEntries(values));
    } else if (options.localize) html = game.i18n.localize(html);
    const notice = Object.assign(element("li", `notification ${type}`), {
      innerHTML: html,
      onclick: (): void => notice.remove(),
    });
    byId("notifications").append(notice);
    if (!options.permanent) setTimeout(() => notice.remove(), 5000);
    if (options.console !== false) console[type === "warning" ? "warn" : type](notice.textContent);
    return { message: html };
  }

  info(message: unknown, options?: NoticeOptions): { message: string } {
    return this.notify(message, "info", options);
  }

  warn(message: unknown, options?: NoticeOptions): { message: string } {
    return this.notify(message, "warning", options);
  }

  error(message: unknown, options?: NoticeOptions): { message: string } {
    return this.notify(message, "error", options);
  }
}
