// A box for pasted text, or a file in its place. The engine reads either, and the page previews what it found.
import { useEffect, useId, useState } from "preact/hooks";
import { Problem } from "./Form";
import { base64Of, chooseFile } from "./files";
import { Button } from "./parts";

const SETTLE_MS = 400;

/** What the engine's readers take: text, or a file's bytes in base 64. */
export type Source = { text: string } | { data: string };

/** Nearly every file is UTF-8. The engine works out the encoding of any other. */
async function sourceOf(file: File): Promise<Source> {
  try {
    return { text: new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()) };
  } catch {
    return { data: await base64Of(file) };
  }
}

interface SourceProps {
  label: string;
  text?: string;
  placeholder?: string;
  /** Why the engine refused it. */
  problem?: string;
  /** Gets null as soon as the text changes, and the source once the typing has paused. */
  onSource: (source: Source | null) => void;
}

export function SourceField({ label, text: first = "", placeholder, problem, onSource }: SourceProps) {
  const id = useId();
  const [given, setGiven] = useState<string | File>(first);
  useEffect(() => {
    let current = true;
    onSource(null);

    const report = async () => {
      const source = typeof given === "string" ? { text: given } : await sourceOf(given);
      if (current && (given instanceof File || given.trim())) onSource(source);
    };
    const timer = setTimeout(report, given instanceof File ? 0 : SETTLE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [given]);
  return (
    <div class="field">
      <div class="spread">
        <label for={id}>{label}</label>
        <Button kind="plain" onClick={() => chooseFile("", setGiven)}>
          Choose a file
        </Button>
      </div>
      <textarea
        id={id}
        rows={4}
        value={given instanceof File ? "" : given}
        placeholder={given instanceof File ? `File: ${given.name}` : placeholder}
        aria-invalid={!!problem}
        spellcheck={false}
        onInput={(event) => setGiven(event.currentTarget.value)}
      />
      {problem && <Problem text={problem} />}
    </div>
  );
}
