// The main tests, in Firefox.

process.env.QUEENS_BROWSER = "firefox";
await import("./main.js");
