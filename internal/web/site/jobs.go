package site

import (
	"net/http"

	"github.com/foxfire-games/foxfire/internal/web/jobs"
)

// StartJob queues long work and answers with its [jobs.Status], which runJob in
// /static/api.js follows to its end. The key names the work: asking again for
// work that is under way joins it. Jobs run one at a time, and are the owner's.
func (s *Site) StartJob(w http.ResponseWriter, key string, work jobs.Work) error {
	status, err := s.queue.Start(key, work)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusAccepted, status)
}

func (s *Site) addJobRoutes() {
	s.HandleOwner("GET /api/jobs/{id}", func(w http.ResponseWriter, r *http.Request) error {
		status, ok := s.queue.Status(r.PathValue("id"))
		if !ok {
			return Errorf(http.StatusNotFound, "the server no longer knows this job; start it again")
		}
		return JSON(w, status)
	})
	s.HandleOwner("DELETE /api/jobs/{id}", func(w http.ResponseWriter, r *http.Request) error {
		s.queue.Cancel(r.PathValue("id"))
		return JSON(w, struct{}{})
	})
}
