// The page that `queens trace` writes. Its address holds the step: one that ends in #120 opens at step
// 120, and follows from there.

const addressBar = new AddressBar();
const player = new Player(document, 0, (step, playing) =>
  addressBar.write(step > 0 ? `#${step}` : "", { canWait: playing }),
);
const followAddress = () => player.transport.seek(Number(location.hash.slice(1)));
window.addEventListener("hashchange", followAddress);
followAddress();
// The heading shows only the start of a long title.
document.querySelector("h1")?.setAttribute("title", document.title);
