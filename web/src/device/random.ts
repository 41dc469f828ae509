/** 128 random bits. Plain HTTP has `getRandomValues` but no `randomUUID`. */
export const randomHex = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );
