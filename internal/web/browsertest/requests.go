package browsertest

import "fmt"

// interpose puts a function between the page's scripts and the requests whose
// method and address, as in "POST /api/tables", match a regular expression. It
// lasts until it is lifted, or the page is left.
func (p *Page) interpose(pattern, function string) (lift func()) {
	p.t.Helper()
	Eval[bool](p, fmt.Sprintf(`{
		const real = fetch, { promise: lifted, resolve } = Promise.withResolvers();
		window.liftRequests = () => (window.fetch = real, resolve(), true);
		window.fetch = (url, options) => new RegExp(%q).test((options?.method ?? "GET") + " " + url)
			? (%s)(lifted, () => real(url, { ...options, signal: null })) : real(url, options);
		true;
	}`, pattern, function))
	return func() {
		p.t.Helper()
		Eval[bool](p, "liftRequests()")
	}
}

// HoldRequests delays the matching requests, such as "POST /api/tables", until they are released.
// They never time out, however slow the test.
func (p *Page) HoldRequests(pattern string) (release func()) {
	p.t.Helper()
	return p.interpose(pattern, "(lifted, send) => lifted.then(send)")
}

// FailRequests has the matching requests fail, as they do with no network, until they are mended.
func (p *Page) FailRequests(pattern string) (mend func()) {
	p.t.Helper()
	return p.interpose(pattern, `() => Promise.reject(new TypeError("no network"))`)
}

// Back presses the browser's Back button.
func (p *Page) Back() {
	p.t.Helper()
	Eval[bool](p, "setTimeout(() => history.back()), true")
}
