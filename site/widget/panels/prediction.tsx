import type { JSX } from "preact";
import { useLab } from "../lab.ts";
import type { Prediction as PredictionMarkup } from "../markup.ts";
import { classes, Prose, Section, Spoken } from "../parts.tsx";

export function Prediction({ prediction }: { prediction: PredictionMarkup }): JSX.Element {
  const lab = useLab();
  const { question, choices, correct, explanation } = prediction;
  const answer = lab.answer.value;
  const answered = answer !== null;
  const choose = (choice: number): void => {
    if (answered) return;
    lab.answer.value = choice;
    lab.emit("shapelab-answer", { choice, correct: choice === correct });
  };
  return (
    <Section title="Predict" class={classes("prediction", !answered && "waiting")} part="prediction">
      <div class="question">
        <Prose source={question} />
      </div>
      <div class="choices">
        {choices.map((choice, index) => {
          const right = answered && index === correct;
          const wrong = index === answer && !right && correct >= 0;
          return (
            <button
              type="button"
              class={classes("choice", right && "right", wrong && "wrong")}
              aria-pressed={index === answer}
              aria-disabled={answered}
              onClick={() => choose(index)}
            >
              <i aria-hidden="true">{right ? "✓" : wrong ? "✕" : String.fromCharCode(65 + index)}</i>
              <Prose source={choice} />
              {right && <Spoken> (the right answer)</Spoken>}
            </button>
          );
        })}
        {choices.length === 0 && !answered && (
          <button type="button" class="choice" onClick={() => choose(0)}>
            I have my answer
          </button>
        )}
      </div>
      <div role="status" class="verdict">
        {answered && correct >= 0 && <b>{answer === correct ? "Right. " : "Not quite. "}</b>}
        {answered && explanation && <Prose source={explanation} />}
      </div>
      {!answered && <p class="muted">The output and the pictures appear once you have answered.</p>}
    </Section>
  );
}
