// Package server puts the site together, and serves it.
package server
