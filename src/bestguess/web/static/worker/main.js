// @ts-check
// The static site's back end: it answers the page's requests from data.json.
import { answer } from "./routes.js";

const loading = fetch(new URL("../../data.json", import.meta.url)).then((response) => response.json());
loading.catch(reportError);

addEventListener("message", async ({ data: { route, body, finished }, ports: [port] }) => {
  const data = await loading;
  try {
    port.postMessage({ reply: answer(data, route, body, finished) });
  } catch (error) {
    port.postMessage({ refusal: error instanceof Error ? error.message : String(error) });
  }
});
