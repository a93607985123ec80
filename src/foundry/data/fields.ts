import { FORMAT } from "../system.ts";

const { fields } = foundry.data;

export type Whole = foundry.data.fields.NumberField<{
  required: true;
  nullable: false;
  integer: true;
  initial: number;
  min: number | undefined;
}>;
export type Text = foundry.data.fields.StringField<{ required: true; blank: true; initial: string }>;
export type Flag = foundry.data.fields.BooleanField<{ initial: boolean }>;
export type GaugeField = foundry.data.fields.SchemaField<{ value: Whole; max: Whole }>;
export type TextList = foundry.data.fields.ArrayField<Text>;
export type TextMap = foundry.data.fields.TypedObjectField<Text>;

export function whole(initial: number, min?: number): Whole {
  return new fields.NumberField({ required: true, nullable: false, integer: true, initial, min });
}

/** Text is never limited to choices: one stray value would take its whole document out of the world. */
export function text(initial = ""): Text {
  return new fields.StringField({ required: true, blank: true, initial });
}

export function flag(initial = false): Flag {
  return new fields.BooleanField({ initial });
}

export function gauge({ value, max }: { value: number; max: number }): GaugeField {
  return new fields.SchemaField({ value: whole(value), max: whole(max, 0) });
}

export type Versioned = {
  format: Whole;
  /** It was mended as it loaded, and what is stored is still the old data. */
  unsaved: Flag;
  /** The values that could not be read, as JSON, by their paths with slashes. */
  damaged: TextMap;
};

export function versioned(): Versioned {
  return { format: whole(FORMAT), unsaved: flag(), damaged: new fields.TypedObjectField(text()) };
}

export type StoredSchema = Versioned & { stamp: Whole };

/** What every model that the rules change has: its format, and the number of the last record written to it. */
export function stored(): StoredSchema {
  return { ...versioned(), stamp: whole(0) };
}

/** Rows of the rules under their keys. The rules own their shape, so the schema drops none of their fields. */
export type RowMap = foundry.data.fields.TypedObjectField<foundry.data.fields.ObjectField>;

export function rowMap(): RowMap {
  return new fields.TypedObjectField(new fields.ObjectField());
}

export type Described = StoredSchema & { notes: Text };

export function described(): Described {
  return { ...stored(), notes: text() };
}
