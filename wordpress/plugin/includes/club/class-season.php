<?php

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** A calendar month of a series, or else one of the organiser's own spans. */
final class Season {
	const MOST_DAYS = 366;

	public string $from;
	public string $to;

	private Series $series;

	private function __construct( Series $series, string $from ) {
		$this->series = $series;
		$this->from   = $from;
		$this->to     = $series->seasons[ $from ] ?? gmdate( 'Y-m-t', strtotime( "$from UTC" ) );
	}

	/** The last season that starts on or before a date. It may have ended by then. */
	public static function latest_by( Series $series, string $date ): ?self {
		$starts = $series->seasons ? array_keys( $series->seasons ) : array( substr( $date, 0, 8 ) . '01' );
		$begun  = array_filter( $starts, fn( string $from ): bool => $from <= $date );
		return $begun ? new self( $series, max( $begun ) ) : null;
	}

	/** The season that holds a date, if it has a table. */
	public static function holding( Series $series, string $date ): ?self {
		$season = self::latest_by( $series, $date );
		return $season && $date <= $season->to && $season->has_table() ? $season : null;
	}

	/** The latest season that has a table. */
	public static function current( Series $series ): ?self {
		$season = self::latest_by( $series, $series->today() );
		return $season && $season->has_table() ? $season : null;
	}

	public function previous(): ?self {
		$season = self::latest_by( $this->series, add_days( $this->from, -1 ) );
		return $season && $season->is_in_play() ? $season : null;
	}

	public function next(): ?self {
		$starts = $this->series->seasons ? array_keys( $this->series->seasons ) : array( add_days( $this->to, 1 ) );
		$later  = array_filter( $starts, fn( string $from ): bool => $from > $this->to );
		$season = $later ? new self( $this->series, min( $later ) ) : null;
		return $season && $season->is_in_play() ? $season : null;
	}

	/** How many of a player's days count: two thirds of those since the club's first. */
	public function counted(): int {
		$first = $this->series->first_day();
		$from  = $first > $this->to ? $this->from : max( $this->from, $first );
		return max( 1, intdiv( 2 * ( day_number( $this->to ) - day_number( $from ) + 1 ), 3 ) );
	}

	public function is_finished(): bool {
		return $this->to < add_days( $this->series->today(), -1 );
	}

	/** @return object[] Best first, as best_days() gives them. */
	public function standings(): array {
		return best_days( $this->series, $this->from, $this->to, $this->counted(), true );
	}

	private function has_table(): bool {
		return $this->series->has_begun( min( $this->to, $this->series->today() ) ) && $this->from <= $this->series->today();
	}

	/** Whether it has a day from the club's first to today. */
	private function is_in_play(): bool {
		return $this->has_table() && $this->to >= $this->series->first_day();
	}
}
