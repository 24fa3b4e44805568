import settings from "./settings.json" with { type: "json" };
export default [settings];
