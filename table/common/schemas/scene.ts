import { CONST } from "../constants.ts";
import { DocumentIdField, type Fields } from "../fields/index.ts";
import { DEFAULT_LEVEL } from "./level.ts";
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
  media,
  name,
  number,
  object,
  optionalText,
  ownership,
  text,
  texture,
  type SchemaHost,
} from "./parts.ts";

function light(): Fields {
  return {
    alpha: alpha(0.5),
    color: color(),
    coloration: integer(1),
    luminosity: number(0.5),
    saturation: number(0),
    contrast: number(0),
    shadows: number(0),
    darkness: group({ min: alpha(0), max: alpha(1) }),
  };
}

/** What a placed token and an actor's prototype token have in common. */
function sharedToken({ generation, manifest }: SchemaHost): Fields {
  const bar = (initial: string | null = null): Fields => ({
    attribute: text({ nullable: true, blank: false, initial }),
  });
  return {
    name: text(),
    displayName: choice(0, CONST.TOKEN_DISPLAY_MODES),
    actorLink: bool(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    ...(generation >= 14 && { depth: number(1, { min: 0 }) }),
    texture: texture(CONST.DEFAULT_TOKEN, 0.5, "contain", 0.75),
    lockRotation: bool(),
    rotation: number(0),
    alpha: alpha(1),
    disposition: choice(-1, CONST.TOKEN_DISPOSITIONS),
    displayBars: choice(0, CONST.TOKEN_DISPLAY_MODES),
    bar1: group(bar(manifest.primaryTokenAttribute)),
    bar2: group(bar(manifest.secondaryTokenAttribute)),
    light: group({
      ...light(),
      negative: bool(),
      priority: integer(0),
      angle: number(360),
      bright: number(0),
      dim: number(0),
      attenuation: alpha(0.5),
      animation: group({ type: optionalText(), speed: integer(5), intensity: integer(5), reverse: bool() }),
    }),
    sight: group({
      enabled: bool(),
      range: number(0, { nullable: true, min: 0 }),
      angle: number(360),
      visionMode: text({ initial: "basic" }),
      color: color(),
      attenuation: alpha(0.1),
      brightness: number(0),
      saturation: number(0),
      contrast: number(0),
    }),
    detectionModes: list(group({ id: text(), enabled: bool(true), range: number(null) })),
    occludable: group({ radius: number(0, { min: 0 }) }),
    ring: group({
      enabled: bool(),
      colors: group({ ring: color(), background: color() }),
      effects: integer(1, { min: 0 }),
      subject: group({ scale: number(1, { min: 0.5 }), texture: image() }),
    }),
    turnMarker: group({
      mode: choice(1, [0, 1, 2]),
      animation: optionalText(),
      src: media(),
      disposition: bool(),
    }),
    movementAction: optionalText(),
    flags: object(),
  };
}

export function prototypeToken(host: SchemaHost): Fields {
  return { ...sharedToken(host), randomImg: bool(), appendNumber: bool(), prependAdjective: bool() };
}

export function token(host: SchemaHost): Fields {
  return {
    _id: id(),
    ...sharedToken(host),
    actorId: id(),
    delta: group({
      _id: id(),
      name: optionalText(),
      type: optionalText(),
      img: image(),
      system: object(),
      items: list(object()),
      effects: list(object()),
      ownership: object({ nullable: true, initial: null }),
      flags: object(),
    }),
    shape: integer(4),
    x: integer(0),
    y: integer(0),
    elevation: number(0),
    ...(host.generation >= 14 && { level: new DocumentIdField({ nullable: false, initial: DEFAULT_LEVEL }) }),
    sort: integer(0),
    locked: bool(),
    hidden: bool(),
    _movementHistory: list(object()),
    _regions: list(id()),
  };
}

export function scene(host: SchemaHost): Fields {
  const { grid } = host.manifest;
  const ambience = (): Fields => ({
    hue: alpha(0),
    intensity: alpha(0),
    luminosity: number(0),
    saturation: number(0),
    shadows: alpha(0),
  });
  // The table keeps these as data and draws none of them.
  const undrawn = ["drawings", "lights", "notes", "sounds", "templates", "tiles"];
  return {
    name: name(),
    active: bool(),
    navigation: bool(true),
    navOrder: integer(0),
    navName: html(),
    ...(host.generation >= 14
      ? { levels: host.embedded("Level") }
      : {
          background: texture(null, 0, "fill", 0),
          backgroundColor: color("#999999"),
          foreground: media(),
          foregroundElevation: integer(null),
        }),
    thumb: image(),
    width: integer(4000, { positive: true }),
    height: integer(3000, { positive: true }),
    padding: number(0.25, { min: 0, max: 0.5, step: 0.05 }),
    initial: group({ x: integer(null), y: integer(null), scale: number(null) }),
    grid: group({
      type: choice(grid?.type ?? 1, CONST.GRID_TYPES),
      size: integer(100, { min: 20 }),
      style: text({ initial: "solidLines" }),
      thickness: integer(1, { positive: true }),
      color: color("#000000"),
      alpha: alpha(0.2),
      distance: number(grid?.distance ?? 1, { positive: true }),
      units: text({ initial: grid?.units ?? "" }),
    }),
    tokenVision: bool(true),
    fog: group({
      exploration: bool(true),
      reset: number(null),
      overlay: media(),
      colors: group({ explored: color(), unexplored: color() }),
    }),
    environment: group({
      darknessLevel: alpha(0),
      darknessLock: bool(),
      globalLight: group({ ...light(), enabled: bool(), bright: bool() }),
      cycle: bool(true),
      base: group(ambience()),
      dark: group(ambience()),
    }),
    tokens: host.embedded("Token"),
    regions: host.embedded("Region"),
    walls: host.embedded("Wall"),
    ...Object.fromEntries(undrawn.map((field) => [field, list(object())])),
    playlist: id(),
    playlistSound: id(),
    journal: host.foreign("JournalEntry"),
    journalEntryPage: id(),
    weather: text(),
    folder: host.foreign("Folder"),
    sort: integer(0),
    ownership: ownership(),
  };
}
