/** Asks a yes-or-no question. `title` is a key under `SODA6`, and `question` plain text. Closing it is a no. */
export async function confirmed(title: string, question: string): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title: `SODA6.${title}` },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
    rejectClose: false,
  });
  return answer === true;
}
