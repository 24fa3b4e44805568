/** The `detail` of each event that the element dispatches. */
export interface EventDetails {
  "shapelab-run": {
    code: string;
    language: "js" | "ts";
    profile: string;
    steps: number;
    output: string;
    error: string | null;
  };
  "shapelab-step": { step: number; line: number };
  "shapelab-edit": { code: string };
  "shapelab-answer": { choice: number; correct: boolean };
  "shapelab-solved": { code: string };
}

export type ShapeLabEvents = { [Type in keyof EventDetails]: CustomEvent<EventDetails[Type]> };

export type Emit = <Type extends keyof EventDetails>(type: Type, detail: EventDetails[Type]) => void;
