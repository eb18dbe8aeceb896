// The fields that both Hangman views ask for.
import type { Values } from "../state/storage";
import { numbers, type Option, Select } from "../ui/Form";
import { useReply } from "../ui/reply";
import { capitalised } from "../ui/text";

export const LivesField = ({ values }: { values: Values }) => (
  <Select label="Lives" name="lives" value={values.lives} options={numbers(1, 20, 6)} />
);

/** `none` is what to call having no category. */
export function CategoryField({ value, none }: { value?: string; none: string }) {
  const names = useReply("/page/hangman/categories", {}).reply ?? (value ? [value] : []);
  const options = names.map((name): Option => [name, capitalised(name)]);
  return <Select label="Category" name="category" value={value} options={[["", none], ...options]} />;
}
