/** Why a request cannot be carried out. The interface translates `reason` and fills in the details. */
export interface Refusal {
  reason: string;
  /** Actor ids, to show as names. */
  actor?: string;
  target?: string;
  /** An action id, to show as its name. */
  action?: string;
  /** A stat, approach or effect id, to show as its name. */
  term?: string;
  need?: number;
  have?: number;
  /** The later actions that stand in the way of an undo. */
  deeds?: string[];
  /** Text that names what was wrong in the request itself. */
  detail?: string;
}

export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.reason);
    this.refusal = refusal;
  }
}

export function refuse(reason: string, details: Omit<Refusal, "reason"> = {}): never {
  throw new Refused({ reason, ...details });
}

/** Runs `attempt` and returns the refusal that it raised, if any. */
export function refusalOf(attempt: () => void): Refusal | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}
