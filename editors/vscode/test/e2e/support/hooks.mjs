import { after, afterEach, before } from "node:test";
import { ide } from "./ide.mjs";

before(() => ide.start());
afterEach(({ name }) => ide.tidy(name));
after(() => ide.stop());
