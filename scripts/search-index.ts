import { pinyin } from "pinyin-pro";
import type { SearchIndex } from "../src/foundry/hand/matching.ts";
import { flatten, LANGUAGES, textsOf } from "./lang.ts";

/** The keys of what can be searched for or typed, after any ruleset's id. */
const NAMED =
  /^SODA6\.((?:[a-z]+\.)?(?:Action\.[^.]+\.name|(?:Command|Term|Input)\.[^.]+)|Hand\.EndTurn|Card\.(?:Pass|TakeIt))$/;

/** The characters that a double-byte encoding has between these lead bytes. */
function charactersOf(encoding: string, first: number, last: number, lowestTrail: number): string {
  const decoder = new TextDecoder(encoding);
  let characters = "";
  for (let lead = first; lead <= last; lead++)
    for (let trail = lowestTrail; trail < 0xff; trail++)
      characters += decoder.decode(Uint8Array.of(lead, trail));
  return characters;
}

/** Names in all languages, and the readings of their characters, of GB 2312's and of Big5's common ones. */
export function searchIndex(): SearchIndex {
  const names: SearchIndex["names"] = {};
  for (const language of LANGUAGES) {
    for (const [path, text] of flatten(textsOf(language))) {
      const key = NAMED.exec(path)?.[1];
      if (key) names[key] = [...new Set([...(names[key] ?? []), text])];
    }
  }
  const common = charactersOf("gbk", 0xb0, 0xf7, 0xa1) + charactersOf("big5", 0xa4, 0xc6, 0x40);
  const readings: SearchIndex["readings"] = {};
  for (const character of new Set((common + JSON.stringify(names)).match(/\p{Script=Han}/gu))) {
    const sounds = pinyin(character, { toneType: "none", type: "array", multiple: true, v: true });
    // People type ü as v or as u.
    for (const sound of new Set(sounds.flatMap((each) => [each, each.replace("v", "u")])))
      if (/^[a-z]+$/.test(sound)) readings[sound] = (readings[sound] ?? "") + character;
  }
  return { names, readings };
}
