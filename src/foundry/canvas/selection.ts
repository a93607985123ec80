/** The actors of the tokens that this user has selected, each once. The canvas may be switched off. */
export function selectedActors(): Actor.Implementation[] {
  const tokens = canvas.ready ? (canvas.tokens?.controlled ?? []) : [];
  return [...new Set(tokens.flatMap(({ actor }) => actor ?? []))];
}
