/** The frame of one puzzle after another, and a puzzle that takes one try. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../shell/language";
import { useLoaded } from "../../shell/loading";
import { Puzzle } from "../../training/Puzzle";
import type { Answer, Question } from "../../training/question";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Refusal } from "../../ui/Refusal";

export function Frame(props: {
  title: string;
  progress?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <Page
      title={props.title}
      layout="full"
      class="training-exercise"
      tools={props.progress}
      back={{ label: t("Training"), href: "/training" }}
    >
      {props.children}
    </Page>
  );
}

interface Props<Posed> {
  pose: () => Promise<Posed>;
  intro: ComponentChildren;
  /** Called once. Asking to be shown is a wrong answer. Returns the words that end the explanation. */
  onDone: (right: boolean, posed: Posed) => ComponentChildren;
  next: string;
  onNext: () => void;
}

/** Give each puzzle a `key` of its own. */
export function Exercise<Posed extends { question: Question }>(props: Props<Posed>) {
  const [attempt, setAttempt] = useState(0);
  const { value: posed, error } = useLoaded(props.pose, attempt);
  const [done, setDone] = useState<{ answer?: Answer; outro: ComponentChildren }>();
  const counted = useRef(false);
  if (error) {
    return (
      <div class="training-note panel stack">
        <Refusal reason={error} />
        <Button kind="primary" icon="again" onClick={() => setAttempt(attempt + 1)}>
          {t("Try again")}
        </Button>
        <Button onClick={props.onNext}>{t("Skip this one")}</Button>
      </div>
    );
  }
  if (!posed) return <p class="training-wait hint">{t("Setting up the puzzle…")}</p>;
  const finish = (answer: Answer | undefined, right: boolean) => {
    if (counted.current) return;
    counted.current = true;
    setDone({ answer, outro: props.onDone(right, posed) });
  };
  return (
    <Puzzle
      question={posed.question}
      answer={done?.answer}
      explained={!!done}
      onAnswer={finish}
      intro={props.intro}
      outro={<span class="training-outro">{done?.outro}</span>}
      actions={
        <Button
          kind={done ? "primary" : "plain"}
          onClick={done ? props.onNext : () => finish(undefined, false)}
        >
          {done ? props.next : t("Show me")}
        </Button>
      }
    />
  );
}
