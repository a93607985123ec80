import { soda6Vocabulary } from "../../src/rulesets/soda6/vocabulary.ts";
import core from "../cases/soda6-core.json" with { type: "json" };
import examples from "../cases/soda6-examples.json" with { type: "json" };
import movement from "../cases/soda6-movement.json" with { type: "json" };
import { playCases } from "../support/cases.ts";

playCases(soda6Vocabulary, examples, core, movement);
