import { CONST } from "../common/constants.ts";
import type { Data } from "../common/data.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface KeyAction {
  name: string;
  editable?: Binding[];
  uneditable?: Binding[];
  onDown?: (context: Data) => unknown;
  onUp?: (context: Data) => unknown;
  repeat?: boolean;
  restricted?: boolean;
  reservedModifiers?: string[];
  precedence?: number;
}

const MODIFIERS = ["Shift", "Control", "Alt"];

/** Foundry's types name a modifier by its key in `MODIFIER_KEYS`, "ALT", and dnd5e passes its value, "Alt". */
export function modifierName(modifier: string): string {
  const key = MODIFIERS.find((name) => name === modifier || name.toUpperCase() === modifier);
  if (!key) throw new Error(`"${modifier}" is not a modifier key.`);
  return key;
}

export function heldModifiers({ shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent | MouseEvent): string[] {
  return MODIFIERS.filter((_, index) => [shiftKey, ctrlKey || metaKey, altKey][index]);
}

function bindingsOf({ uneditable = [], editable = [] }: KeyAction): Required<Binding>[] {
  return [...uneditable, ...editable].map(({ key, modifiers = [] }) => ({
    key,
    modifiers: modifiers.map(modifierName),
  }));
}

let closed = false;

export class ClientKeybindings {
  readonly actions = new Map<string, KeyAction>();

  register(namespace: string, action: string, data: KeyAction): void {
    if (closed) throw new Error("A keybinding cannot be registered after the init hook.");
    bindingsOf(data);
    this.actions.set(`${namespace}.${action}`, data);
  }

  get(namespace: string, action: string): Binding[] {
    const found = this.actions.get(`${namespace}.${action}`);
    if (!found) throw new Error(`"${namespace}.${action}" is not a registered keybinding.`);
    return bindingsOf(found);
  }
}

function matches(action: KeyAction, event: KeyboardEvent): boolean {
  if ((action.restricted && !game.user.isGM) || (event.repeat && !action.repeat)) return false;
  const held = heldModifiers(event);
  const optional = (action.reservedModifiers ?? []).map(modifierName);
  const fits = (modifiers: string[]): boolean =>
    MODIFIERS.every(
      (name) =>
        modifiers.includes(name) === held.includes(name) || (optional.includes(name) && held.includes(name)),
    );
  return bindingsOf(action).some(
    ({ key, modifiers }) => key === event.code && (event.type === "keyup" || fits(modifiers)),
  );
}

function dispatch(event: KeyboardEvent): void {
  const typing = document.activeElement?.matches("input, textarea, select, [contenteditable], form button");
  if (!game.ready || typing || event.isComposing) return;
  const modifiers = heldModifiers(event);
  const up = event.type === "keyup";
  const context = {
    event,
    key: event.code,
    isShift: event.shiftKey,
    isControl: modifiers.includes("Control"),
    isAlt: event.altKey,
    hasModifier: modifiers.length > 0,
    modifiers,
    up,
    repeat: event.repeat,
  };
  const rank = ({ precedence }: KeyAction): number => precedence ?? CONST.KEYBINDING_PRECEDENCE.NORMAL;
  const consumed = [...game.keybindings.actions]
    .filter(([, data]) => matches(data, event))
    .sort(([, a], [, b]) => rank(a) - rank(b))
    .some(([action, data]) => (up ? data.onUp : data.onDown)?.({ ...context, action }));
  if (consumed) event.preventDefault();
}

export function startKeybindings(): void {
  closed = true;
  addEventListener("keydown", dispatch);
  addEventListener("keyup", dispatch);
}
