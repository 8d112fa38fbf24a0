/** Unpacks a script that build/browser.ts has put inside the page's own. */
export function inflated(base64: string): Response {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  const code = new Response(bytes).body!.pipeThrough(new DecompressionStream("deflate-raw"));
  return new Response(code, { headers: { "Content-Type": "text/javascript" } });
}
