import { wording } from "../js/notices.js";
import { post } from "../js/requests.js";

/** Gives the server's reply, or throws an error whose message is meant for the user. */
export async function send(address, data) {
  const reply = await post(address, data).catch(() => Promise.reject(new Error(wording.offline)));
  if (reply.ok) return reply.text();
  const explains = reply.headers.get("Content-Type")?.startsWith("text/plain");
  throw new Error(explains ? await reply.text() : wording.failed);
}

export function showProblems(problems) {
  const notice = document.getElementById("problems");
  Object.assign(notice, { textContent: [...new Set(problems)].join("\n"), hidden: !problems.length });
  if (problems.length) notice.scrollIntoView({ block: "nearest" });
}
