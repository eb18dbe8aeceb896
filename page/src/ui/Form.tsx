// Forms whose faults stand by the field that they concern.
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useId, useRef, useState } from "preact/hooks";
import type { Values } from "../state/storage";
import { range, sentence } from "./text";

/** Bad input in the field of a given name. */
export class Mistake extends Error {
  readonly field: string;

  constructor(field: string, message: string) {
    super(message);
    this.field = field;
  }
}

export function required(values: Values, name: string, message: string): string {
  const value = values[name];
  if (!value) throw new Mistake(name, message);
  return value;
}

const FormState = createContext<{ mistake: Mistake | null; busy: boolean }>({ mistake: null, busy: false });

/** Every named control's value. That of a box with no tick is empty. */
function valuesOf(form: HTMLFormElement): Values {
  const unticked = [...form.querySelectorAll<HTMLInputElement>("[type=checkbox]")].map(({ name }) => [name, ""]);
  const given = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
  return Object.fromEntries([...unticked, ...given]);
}

interface FormProps {
  onSubmit: (values: Values) => unknown;
  onChange?: (values: Values) => void;
  /** The field by which the engine's refusals stand. */
  blame?: string;
  /** A refusal that came after the form had been sent. */
  refusal?: string;
  children: ComponentChildren;
}

export function Form({ onSubmit, onChange, blame = "", refusal, children }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  const [mistake, setMistake] = useState<Mistake | null>(null);
  const [busy, setBusy] = useState(false);
  useEffect(() => setMistake(refusal ? new Mistake(blame, refusal) : null), [refusal, blame]);
  const blamed = mistake && form.current?.elements.namedItem(mistake.field);
  useEffect(() => {
    if (!(blamed instanceof HTMLElement)) return;
    blamed.closest("details")?.setAttribute("open", "");
    blamed.focus();
  }, [mistake]);

  async function submit(event: Event) {
    event.preventDefault();
    if (busy || !form.current) return;
    setBusy(true);
    try {
      await onSubmit(valuesOf(form.current));
    } catch (error) {
      setMistake(error instanceof Mistake ? error : new Mistake(blame, (error as Error).message));
    }
    setBusy(false);
  }
  function change() {
    setMistake(null);
    if (form.current) onChange?.(valuesOf(form.current));
  }
  return (
    <form ref={form} class="stack" onSubmit={submit} onInput={change}>
      <FormState.Provider value={{ mistake, busy }}>{children}</FormState.Provider>
      {mistake && !blamed && <Problem text={mistake.message} />}
    </form>
  );
}

export function Problem({ text, id }: { text: string; id?: string }) {
  return (
    <p class="problem" role="alert" id={id}>
      {sentence(text)}
    </p>
  );
}

export function Submit({ autofocus, children }: { autofocus?: boolean; children: ComponentChildren }) {
  const { busy } = useContext(FormState);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (autofocus) button.current?.focus({ preventScroll: true });
  }, [autofocus]);
  return (
    <button ref={button} type="submit" class="primary" aria-busy={busy}>
      {children}
    </button>
  );
}

interface FieldProps {
  label: string;
  name: string;
  value?: string;
}

/** A label, a control and its fault. `control` is given the attributes that tie the three together. */
function Field({ label, name, control }: FieldProps & { control: (tied: object) => ComponentChildren }) {
  const id = useId();
  const { mistake } = useContext(FormState);
  const fault = mistake?.field === name ? mistake.message : undefined;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {control({ id, name, "aria-invalid": !!fault, "aria-describedby": fault && `${id}-fault` })}
      {fault && <Problem text={fault} id={`${id}-fault`} />}
    </div>
  );
}

interface TextProps extends FieldProps {
  placeholder?: string;
  autofocus?: boolean;
  /** More than one makes it a box of that many lines. */
  lines?: number;
  hidden?: boolean;
}

export function Text({ label, name, value, lines = 1, hidden, ...rest }: TextProps) {
  const shared = {
    defaultValue: value,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    ...rest,
  } as const;
  const control = (tied: object) => {
    if (lines > 1) return <textarea rows={lines} {...shared} {...tied} />;
    return hidden ? <input type="password" {...shared} {...tied} /> : <input type="text" {...shared} {...tied} />;
  };
  return <Field label={label} name={name} control={control} />;
}

export type Option = [value: string, text: string];

/** The numbers from `least` to `most` as options. The usual one has the empty value, to stay out of addresses. */
export const numbers = (least: number, most: number, usual: number): Option[] =>
  range(most - least + 1, least).map((number) => [number === usual ? "" : String(number), String(number)]);

/** The state of a control that starts at `value`, follows it when it changes, and is the user's in between. */
function useChoice(value: string) {
  const [chosen, setChosen] = useState(value);
  useEffect(() => setChosen(value), [value]);
  return [chosen, (event: Event) => setChosen((event.target as HTMLInputElement).value)] as const;
}

export function Select({ label, name, value = "", options }: FieldProps & { options: Option[] }) {
  const [chosen, choose] = useChoice(value);
  const control = (tied: object) => (
    <select value={chosen} onInput={choose} {...tied}>
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
  return <Field label={label} name={name} control={control} />;
}

/** A few options, all in view. */
export function Choice({ label, name, value = "", options }: FieldProps & { options: Option[] }) {
  const [chosen, choose] = useChoice(value);
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      {options.map(([option, text]) => (
        <label key={option}>
          <input type="radio" name={name} value={option} checked={option === chosen} onInput={choose} />
          <span>{text}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function Check({ label, name, value }: FieldProps) {
  return (
    <label class="check">
      <input type="checkbox" name={name} value="1" defaultChecked={!!value} />
      {label}
    </label>
  );
}

/** A form that asks for one word. */
export function WordForm(props: { label: string; action: string; value?: string; onWord: (word: string) => unknown }) {
  return (
    <Form blame="word" onSubmit={(values) => props.onWord(required(values, "word", "Type a word first"))}>
      <div class="inline">
        <Text label={props.label} name="word" value={props.value} autofocus />
        <Submit>{props.action}</Submit>
      </div>
    </Form>
  );
}
