import { toast, toastRefusal, wording } from "../js/notices.js";

/** The reply's JSON, or nothing once the player has been told why not. */
export async function answerTo(request) {
  try {
    const reply = await request;
    if (reply.ok) return await reply.json();
    toastRefusal(reply.headers.get("Content-Type"), await reply.text());
  } catch {
    toast(wording.offline, "bad");
  }
  return null;
}
