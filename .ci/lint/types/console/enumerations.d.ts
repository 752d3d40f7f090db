// The gateway makes this module from the OpenAPI file.
export const enumerations: Record<string, string[]>;
