// The entry for a script tag. As embed.js it stands at the root of the site, so it knows where the site is.

import "./define.ts";
import { home } from "./site.ts";

// In a variable, so that the bundler does not take the address for an asset's.
const script = import.meta.url;
home.value = { root: new URL(".", script).href, hasLessons: true };
