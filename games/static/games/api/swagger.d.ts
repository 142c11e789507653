/** From the bundle that drf-spectacular-sidecar ships. */
declare function SwaggerUIBundle(options: Record<string, unknown>): unknown;
