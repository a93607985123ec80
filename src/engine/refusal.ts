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
  /** Whose words it is in. The host fills this in. */
  ruleset?: string;
}

/** Not an Error: judging every card and target refuses hundreds of times, and a stack trace for each is slow. */
export class Refused {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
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
