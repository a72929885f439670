/** Read afresh each time, because signing in again in another tab replaces it. */
export function csrfToken() {
  return document.cookie.match(/(?:^|; )dojo_csrf=([^;]+)/)?.[1] ?? "";
}

/** Posts a form's data, or anything else as JSON. */
export function post(address, data) {
  const isForm = data instanceof FormData || data instanceof URLSearchParams;
  const headers = { "X-CSRFToken": csrfToken(), "X-Requested-With": "fetch" };
  if (!isForm) headers["Content-Type"] = "application/json";
  return fetch(address, { method: "POST", headers, body: isForm ? data : JSON.stringify(data) });
}

/** `crypto.randomUUID` is missing over plain HTTP, which is how a phone on the same network connects. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
}
