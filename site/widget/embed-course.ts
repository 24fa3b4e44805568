// Takes the place of embed.js on a teacher's site, which has lessons of its own and none of ours.

import "./define.ts";
import { home } from "./site.ts";

const script = import.meta.url;
home.value = { root: new URL(".", script).href, hasLessons: false };
