import { asData } from "../data.ts";
import type { CleanOptions } from "../fields/field.ts";
import { ArrayField, NumberField, ObjectField, type DataField, type Fields } from "../fields/index.ts";
import {
  bool,
  choice,
  color,
  group,
  id,
  list,
  name,
  number,
  object,
  text,
  type SchemaHost,
} from "./parts.ts";

/** Cleans a shape by the schema of its `type`. */
class ShapeField extends ObjectField {
  readonly #schemas: Map<unknown, DataField>;

  constructor(shapes: Record<string, Fields>) {
    super();
    this.#schemas = new Map(
      Object.entries(shapes).map(([type, fields]) => [
        type,
        group({ type: text(), hole: bool(), ...fields }),
      ]),
    );
  }

  override _cleanType(value: unknown, options: CleanOptions): unknown {
    return this.#schemas.get(asData(value).type)?.clean(value, options) ?? value;
  }

  override _validateType(value: unknown, options: CleanOptions): void {
    const schema = this.#schemas.get(asData(value).type);
    if (!schema) throw new Error("the practice table has only rectangle and polygon shapes");
    const failure = schema.validate(value, options);
    if (failure) throw failure;
  }
}

function shape({ generation }: SchemaHost): DataField {
  const pixels = (positive = false): DataField =>
    new NumberField({ required: true, nullable: false, positive });
  return new ShapeField({
    rectangle: {
      x: pixels(),
      y: pixels(),
      width: pixels(true),
      height: pixels(true),
      rotation: number(0),
      ...(generation >= 14 && { anchorX: number(0), anchorY: number(0) }),
    },
    polygon: {
      points: new ArrayField(pixels(), {
        min: 6,
        validate: (points: unknown[]): boolean => points.length % 2 === 0,
        validationError: "must hold pairs of coordinates",
      }),
    },
  });
}

function ordered(elevation: unknown): boolean {
  const { bottom, top } = asData(elevation);
  return Number(bottom ?? -Infinity) <= Number(top ?? Infinity);
}

export function region(host: SchemaHost): Fields {
  return {
    _id: id(),
    name: name(),
    color: color("#4dabf7"),
    shapes: list(shape(host)),
    elevation: group(
      { bottom: number(null), top: number(null) },
      { validate: ordered, validationError: "elevation.top may not be less than elevation.bottom" },
    ),
    // Kept as data. The table runs no behaviours.
    behaviors: list(object()),
    visibility: choice(0, [0, 1, 2]),
    locked: bool(),
    flags: object(),
  };
}
