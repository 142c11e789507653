const target = document.getElementById(location.hash.slice(1));
const spec = await (await fetch("/api/openapi.json")).json();

SwaggerUIBundle({
  // "Try it out" goes to the server that sent this page, by whatever name it was reached.
  spec: { ...spec, servers: [{ url: location.origin }] },
  dom_id: "#operations",
  deepLinking: !target,
  displayOperationId: true,
  validatorUrl: null,
});

// The operations appear above the error codes, and push the one that was asked for out of sight.
if (target) {
  const follower = new ResizeObserver(() => target.scrollIntoView({ block: "center" }));
  follower.observe(document.body);
  for (const kind of ["pointerdown", "keydown", "wheel"]) addEventListener(kind, () => follower.disconnect());
}

export {};
