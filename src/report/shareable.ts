/** A home file can also change or hide a finding that does not name it, so what is posted gets an analysis of its own. */
export async function withShareable<Inputs, Result>(
  run: (inputs: Inputs) => Promise<Result>,
  inputs: Inputs,
  withoutHome: Inputs | undefined,
): Promise<{ analysis: Result; shareable?: Result }> {
  return { analysis: await run(inputs), shareable: withoutHome === undefined ? undefined : await run(withoutHome) };
}
