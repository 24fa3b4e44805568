// One launch of the course in a learning platform, through the run-time API of SCORM 1.2.

type Call = "LMSInitialize" | "LMSFinish" | "LMSCommit" | "LMSGetValue" | "LMSSetValue" | "LMSGetLastError";
type Api = Record<Call, (...args: string[]) => unknown>;

/** The standard puts it in a window above ours, or above the one that opened ours. */
function findApi(start: Window | null): Api | undefined {
  for (let view = start; view; view = view.parent === view ? null : view.parent) {
    try {
      if ("API" in view && view.API) return view.API as Api;
    } catch {
      // That window is another origin's.
    }
  }
  return undefined;
}

/** As HHHH:MM:SS. */
function timespan(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const fields = [Math.min(Math.floor(seconds / 3600), 9999), Math.floor(seconds / 60) % 60, seconds % 60];
  return fields.map((field) => String(field).padStart(2, "0")).join(":");
}

export class Session {
  readonly #api: Api;

  /** Undefined if the course was not opened by a platform. */
  static open(): Session | undefined {
    const api = findApi(window) ?? findApi(window.top?.opener);
    return api && new Session(api);
  }

  private constructor(api: Api) {
    this.#api = api;
    // If this fails, so does the first read. If the session was already open, the read works.
    this.#call("LMSInitialize", "");
  }

  /** Undefined if the platform refuses. */
  get(element: string): string | undefined {
    const value = this.#call("LMSGetValue", element);
    return this.#call("LMSGetLastError") === "0" ? value : undefined;
  }

  set(element: string, value: string): boolean {
    return this.#call("LMSSetValue", element, value) === "true";
  }

  /** Each commit leaves the session ready to end, because a closing page may get no word to the platform. */
  commit(): boolean {
    this.set("cmi.core.session_time", timespan(performance.now()));
    return this.set("cmi.core.exit", "suspend") && this.#call("LMSCommit", "") === "true";
  }

  finish(): void {
    this.#call("LMSFinish", "");
  }

  /** A platform's script may throw, and its window may have been closed. */
  #call(name: Call, ...args: string[]): string | undefined {
    try {
      return String(this.#api[name](...args) ?? "");
    } catch {
      return undefined;
    }
  }
}
