package site

import (
	"net/http"

	"github.com/foxfire-games/foxfire/internal/web/jobs"
)

// StartJob queues long work and answers with its [jobs.Status]. JobPanel in
// /static/job.js follows it to its end, and finds it again after a reload. Jobs
// run one at a time, and are the owner's.
func (s *Site) StartJob(w http.ResponseWriter, job jobs.Job, work jobs.Work) error {
	status, err := s.queue.Start(job, work)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusAccepted, status)
}

func (s *Site) addJobRoutes() {
	s.HandleOwner("GET /api/jobs", func(w http.ResponseWriter, r *http.Request) error {
		return JSON(w, s.queue.List(r.URL.Query().Get("topic")))
	})
	s.HandleOwner("GET /api/jobs/{id}", func(w http.ResponseWriter, r *http.Request) error {
		status, ok := s.queue.Status(r.PathValue("id"))
		if !ok {
			return Errorf(http.StatusNotFound, "the server has restarted, or no longer knows this job")
		}
		return JSON(w, status)
	})
	s.HandleOwner("DELETE /api/jobs/{id}", func(w http.ResponseWriter, r *http.Request) error {
		s.queue.Cancel(r.PathValue("id"))
		return JSON(w, struct{}{})
	})
}
