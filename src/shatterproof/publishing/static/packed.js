// Large files come compressed, since a plain web folder may not compress them.

export async function unpack(address, type = "application/octet-stream") {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const body = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": type } });
}
