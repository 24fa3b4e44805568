// Where this page stands in its site.

const { root = "./", address = "" } = document.documentElement.dataset;

export const siteRoot = new URL(root, location.href);
export const pageAddress = address;

export const all = <Found extends HTMLElement>(selector: string, within: ParentNode = document): Found[] => [
  ...within.querySelectorAll<Found>(selector),
];
