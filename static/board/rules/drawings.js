/** The drawings that a classic or a Killer does not need. Importing this file adds them to KINDS. */

import { arrow, between } from "./circled.js";
import { everywhere } from "./everywhere.js";
import { KINDS } from "./kinds.js";
import { lines, thermometer } from "./lines.js";
import { marks } from "./marks.js";
import { outsideClues } from "./outside.js";
import { quadruple } from "./quadruple.js";
import { shapes } from "./shapes.js";

Object.assign(KINDS, shapes, { thermometer }, lines, { between, arrow, quadruple }, marks);
Object.assign(KINDS, outsideClues, everywhere);
