/** The page at `/`, where a visitor picks a seat. */
import { CONST } from "../common/constants.ts";
import { byId, element } from "./dom.ts";
import { gameUrl, isChinese, label, pageLanguage } from "./labels.ts";

interface Seat {
  name: string;
  role: number;
  color: string;
  character?: string;
  img?: string;
}

function seatLink({ name, role, color, character, img }: Seat): HTMLElement {
  const part =
    role >= CONST.USER_ROLES.ASSISTANT ? label("runsAll") : character && `${label("plays")} ${character}`;
  const picture = Object.assign(element("img"), { src: img ?? "art/cap.svg", alt: "" });
  const link = element("a", "seat", picture, element("strong", "", name), element("span", "", part));
  link.style.setProperty("--seat", color);
  return Object.assign(link, { href: gameUrl(name), target: "_blank" });
}

const { title, users }: { title: string; users: Seat[] } = await (await fetch("/api/join")).json();
document.documentElement.lang = isChinese() ? "zh-CN" : "en";
document.title = `${title} · ${label("table")}`;
byId("join").prepend(
  element("p", "kicker", label("table")),
  element("h1", "", title),
  element("p", "", label("joinIntro")),
  element("div", "seats", ...users.map(seatLink)),
  element("p", "hint", label("joinHint")),
);
document.getElementById(`lang-${isChinese() ? "cn" : pageLanguage()}`)?.setAttribute("aria-current", "true");
