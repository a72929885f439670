import { learn } from "./deck.js";

/** Asks the server about cards. Resolves to its answer, or to `{problem}` with its reason if it gave one. */
export async function askAboutCards(address, parameters) {
  try {
    const reply = await fetch(`${address}?${new URLSearchParams(parameters)}`, { headers: { "X-Requested-With": "fetch" } });
    if (!reply.ok) return { problem: reply.status === 400 ? await reply.text() : null };
    const answer = await reply.json();
    learn(answer);
    return answer;
  } catch {
    return { problem: null };
  }
}
