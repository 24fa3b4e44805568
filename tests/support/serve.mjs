// serve.mjs FOLDER URL: serves a folder at that address as a plain static host would, open to other origins.
import { preview } from "vite";

const [folder, address] = process.argv.slice(2);
const { hostname, port, pathname } = new URL(address);
await preview({
  configFile: false,
  appType: "mpa",
  base: pathname,
  build: { outDir: folder },
  preview: { host: hostname, port: Number(port), strictPort: true, cors: { origin: "*" } },
});
