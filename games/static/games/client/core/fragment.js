/** The secret in the address's fragment. It is taken out, so that it is not left on show or shared by mistake. */
export function takeSecret() {
  const secret = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  return secret;
}
