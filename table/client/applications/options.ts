import { isData, type Data } from "../../common/data.ts";
import { deepClone } from "../../common/utils.ts";

export type ActionHandler = (event: PointerEvent, target: HTMLElement) => unknown;

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export interface ApplicationOptions extends Data {
  id: string;
  uniqueId: string;
  tag: string;
  classes: string[];
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string;
    resizable: boolean;
    contentTag: string;
    contentClasses: string[];
  };
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] } | undefined>;
  form: {
    handler?: (event: Event, form: HTMLFormElement, data: object) => unknown;
    submitOnChange: boolean;
    closeOnSubmit: boolean;
  };
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
}

export interface TabGroup {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

/** Objects merge and arrays join, which is how options pass down a chain of classes. */
export function mergeOptions(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const held = target[key];
    if (Array.isArray(held) && Array.isArray(value)) target[key] = [...held, ...deepClone(value)];
    else if (isData(held) && isData(value)) mergeOptions(held, value);
    else target[key] = deepClone(value);
  }
  return target;
}
