package fit

// A Calibrator is a game that helps a maker to tune and prove a printer.
type Calibrator interface {
	Calibration() Calibration
}

// A Calibration has two steps. The maker prints the [Ladder] parts and picks a
// rung, which sets the clearance. Then the maker prints each [Coupon] at that
// clearance and answers the questions.
type Calibration struct {
	// Instructions say how to try the ladder, and which rung to pick.
	Instructions string
	// Rungs run from the tightest to the loosest.
	Rungs     []Rung
	Questions []Question
}

// A Rung is one fit on the ladder.
type Rung struct {
	// Mark is what is written beside it on the part.
	Mark      string  `json:"mark"`
	Clearance float64 `json:"clearance_mm"`
}

// A Question is something only a person holding the coupons can tell.
type Question struct {
	// Name is spelt like a part's name, and is used to answer by flag.
	Name string `json:"name"`
	// Ask says what to try, and ends in a question to which yes is a pass.
	Ask string `json:"ask"`
	// Remedy says what to change after a no.
	Remedy string `json:"remedy"`
	// Parts names the coupons to try and to picture.
	Parts []string `json:"parts"`
}
