// A Worker for an action to start. It doubles numbers, and fails on anything else.
self.onmessage = ({ data: port }) => {
  port.onmessage = ({ data }) => port.postMessage(data.toFixed(0) * 2);
};
