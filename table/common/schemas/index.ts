/** Foundry's core document schemas, which the server and the client both clean with. */
import { CONST } from "../constants.ts";
import * as f from "../fields/index.ts";
import { level } from "./level.ts";
import {
  alpha,
  bool,
  choice,
  color,
  group,
  html,
  id,
  image,
  integer,
  list,
  name,
  number,
  object,
  optionalText,
  ownership,
  stats,
  text,
  typed,
  type SchemaHost,
} from "./parts.ts";
import { region } from "./region.ts";
import { prototypeToken, scene, token } from "./scene.ts";
import { wall } from "./wall.ts";

function filed(host: SchemaHost): f.Fields {
  return { name: name(), folder: host.foreign("Folder"), sort: integer(0), ownership: ownership() };
}

function effectTiming(host: SchemaHost): f.Fields {
  const count = (): f.DataField => integer(null, { min: 0 });
  if (host.generation < 14) {
    return {
      changes: list(group({ key: text(), value: text(), mode: integer(2), priority: number(null) })),
      duration: group({
        startTime: number(null),
        seconds: count(),
        combat: id(),
        rounds: count(),
        turns: count(),
        startRound: count(),
        startTurn: count(),
      }),
    };
  }
  const start = {
    combat: id(),
    combatant: id(),
    initiative: number(null),
    round: count(),
    turn: count(),
    time: integer(0),
  };
  return {
    start: group(start, { nullable: true, initial: null }),
    duration: group({
      value: count(),
      units: text({ initial: "seconds" }),
      expiry: optionalText(),
      expired: bool(),
    }),
    showIcon: choice(1, [0, 1, 2]),
    folder: host.foreign("Folder"),
  };
}

const SCHEMAS: Record<string, ((host: SchemaHost) => f.Fields) | undefined> = {
  Actor: (host) => ({
    ...filed(host),
    ...typed(host, "Actor"),
    img: host.artwork("Actor"),
    prototypeToken: group(prototypeToken(host)),
    items: host.embedded("Item"),
    effects: host.embedded("ActiveEffect"),
  }),
  Item: (host) => ({
    ...filed(host),
    ...typed(host, "Item"),
    img: host.artwork("Item"),
    effects: host.embedded("ActiveEffect"),
  }),
  ActiveEffect: (host) => ({
    name: name(),
    img: image(),
    ...typed(host, "ActiveEffect", "base"),
    ...effectTiming(host),
    disabled: bool(),
    description: html(),
    origin: optionalText(),
    tint: color("#ffffff"),
    transfer: bool(true),
    statuses: new f.SetField(name()),
    sort: integer(0),
  }),
  Folder: (host) => ({
    name: name(),
    type: name(),
    description: html(),
    folder: host.foreign("Folder"),
    sorting: text({ initial: "a", choices: ["a", "m"] }),
    sort: integer(0),
    color: color(),
  }),
  Scene: scene,
  Combat: (host) => ({
    ...typed(host, "Combat", "base"),
    scene: host.foreign("Scene"),
    groups: host.embedded("CombatantGroup"),
    combatants: host.embedded("Combatant"),
    active: bool(),
    round: integer(0, { min: 0 }),
    turn: integer(null, { min: 0 }),
    sort: integer(0),
  }),
  Combatant: (host) => ({
    ...typed(host, "Combatant", "base"),
    actorId: id(),
    tokenId: id(),
    sceneId: id(),
    name: new f.StringField(),
    img: image(),
    initiative: number(null),
    hidden: bool(),
    defeated: bool(),
    group: id(),
  }),
  CombatantGroup: (host) => ({
    ...typed(host, "CombatantGroup", "base"),
    name: new f.StringField(),
    img: image(),
    initiative: number(null),
    ownership: ownership(),
  }),
  ChatMessage: (host) => ({
    ...typed(host, "ChatMessage", "base"),
    style: choice(0, CONST.CHAT_MESSAGE_STYLES),
    author: host.foreign("User"),
    timestamp: number(0, { initial: (): number => Date.now() }),
    flavor: html(),
    content: html(),
    speaker: group({ scene: id(), actor: id(), token: id(), alias: new f.StringField() }),
    whisper: list(id()),
    blind: bool(),
    rolls: list(
      new f.JSONField({
        validate: (json: string): boolean => JSON.parse(json).evaluated === true,
        validationError: "must be an evaluated roll",
      }),
    ),
    sound: new f.FilePathField({ categories: ["AUDIO"] }),
    emote: bool(),
  }),
  JournalEntry: (host) => ({
    ...filed(host),
    pages: host.embedded("JournalEntryPage"),
    categories: host.embedded("JournalEntryCategory"),
  }),
  JournalEntryCategory: () => ({ name: text(), sort: integer(0) }),
  JournalEntryPage: (host) => ({
    name: name(),
    ...typed(host, "JournalEntryPage", "text"),
    title: group({ show: bool(true), level: integer(1, { min: 1, max: 6 }) }),
    image: group({ caption: new f.StringField() }),
    text: group({
      content: new f.HTMLField({ required: false }),
      markdown: new f.StringField(),
      format: choice(1, [1, 2]),
    }),
    video: group({
      controls: bool(true),
      loop: new f.BooleanField({ required: false, initial: undefined }),
      autoplay: new f.BooleanField({ required: false, initial: undefined }),
      volume: alpha(0.5),
      timestamp: new f.NumberField({ min: 0 }),
      width: new f.NumberField({ positive: true, integer: true }),
      height: new f.NumberField({ positive: true, integer: true }),
    }),
    src: optionalText(),
    category: id(),
    sort: integer(0),
    ownership: ownership(-1),
  }),
  Macro: (host) => ({
    ...filed(host),
    type: text({ initial: "chat", choices: Object.values(CONST.MACRO_TYPES) }),
    author: host.foreign("User"),
    img: image("icons/svg/dice-target.svg"),
    scope: text({ initial: "global", choices: ["global", "actors", "actor"] }),
    command: text(),
  }),
  User: (host) => ({
    name: name(),
    role: choice(1, CONST.USER_ROLES),
    avatar: image(),
    character: host.foreign("Actor"),
    color: color("#888888"),
    pronouns: text(),
    hotbar: object(),
    permissions: object(),
  }),
};

export function coreFields(documentName: string, host: SchemaHost): f.Fields {
  if (documentName === "Token") return token(host);
  if (documentName === "Region") return region(host);
  if (documentName === "Wall") return wall();
  if (documentName === "Level" && host.generation >= 14) return level();
  if (documentName === "Setting") {
    return {
      _id: id(),
      key: name(),
      value: new f.JSONField({ required: true, nullable: true }),
      user: id(),
      _stats: stats(),
    };
  }
  const fields = Object.hasOwn(SCHEMAS, documentName) ? SCHEMAS[documentName]?.(host) : undefined;
  if (!fields) throw new Error(`The practice table has no ${documentName} documents.`);
  return { _id: id(), ...fields, flags: object(), _stats: stats() };
}
