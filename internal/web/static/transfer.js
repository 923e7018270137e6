// Sending and fetching files, with a progress bar. fetch cannot tell how much it has sent.

/**
 * Resolves with the finished request, whose status is 0 if the server was not reached.
 * @param {string} address
 * @param {HTMLProgressElement} bar which has no value while the server works
 * @param {Blob} [file] to send. Without one, the answer is fetched as a Blob.
 * @returns {Promise<XMLHttpRequest>}
 */
export function transfer(address, bar, file) {
  const request = new XMLHttpRequest();
  request.open(file ? "POST" : "GET", address);
  if (!file) request.responseType = "blob";
  bar.removeAttribute("value");
  (file ? request.upload : request).onprogress = ({ loaded, total }) => {
    if (loaded < total) bar.value = loaded / total;
    else bar.removeAttribute("value");
  };
  request.send(file);
  return new Promise((resolve) => (request.onloadend = () => resolve(request)));
}

/**
 * The cause in a request's problem document, if it has one.
 * @param {XMLHttpRequest} request
 * @returns {Promise<string | undefined>}
 */
export function causeOf(request) {
  return new Response(request.response).json().then(
    (problem) => problem.detail,
    () => undefined,
  );
}
