<?php

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/**
 * A leaderboard as one page sets it up. The page carries it as signed text, so a cached page goes
 * on working, and a visitor cannot make one up.
 */
final class Board {
	const LONGEST_SERIES = 256;

	/** Other names for the rules, written without separators. */
	const RULE_SYNONYMS = array(
		'classic' => 'king-stop',
		'strict'  => 'king-stop',
		'akwrap'  => 'wrap',
	);

	/** Empty for the daily that every site shares. */
	public string $series;
	/** Null for the site's. */
	public ?string $time_zone;
	public ?string $first_date;
	public string $rule;
	public string $difficulty;
	public bool $takes_guests;
	/** The post that shows it, or 0 for a widget or a template. */
	public int $post_id;
	/** Whether it is in that post's own text, and not in a pattern or a page builder's data. */
	public bool $is_written = false;

	/** @param array<string, ?string> $settings A game's. A value that cannot be read counts as absent. */
	public function __construct( array $settings, int $post_id ) {
		$this->series       = mb_substr( unquoted( $settings['series'] ?? '' ), 0, self::LONGEST_SERIES, 'UTF-8' );
		$this->time_zone    = read_time_zone( $settings['time-zone'] ?? '' );
		$this->first_date   = read_date( $settings['first-date'] ?? '' );
		$this->takes_guests = is_on( $settings, 'guests' );
		$this->post_id      = $post_id;

		$own              = '' === $this->series ? array() : $settings;
		$this->rule       = self::read_word( $own['rule'] ?? '', RULES, self::RULE_SYNONYMS ) ?? 'standard';
		$this->difficulty = self::read_word( $own['difficulty'] ?? '', array( ...LEVELS, 'weekly' ) ) ?? 'any';
	}

	/** @return array<string, self> The first board of each series in a post's text, by the series' id. */
	public static function all_in( ?\WP_Post $post ): array {
		if ( ! $post || false === strpos( $post->post_content, 'solitaire' ) ) {
			return array();
		}
		$boards = array();
		foreach ( array( ...block_settings_in( parse_blocks( $post->post_content ) ), ...shortcode_settings_in( $post->post_content ) ) as $game ) {
			if ( is_on( $game, 'leaderboard' ) ) {
				$board             = new self( $game, $post->ID );
				$board->is_written = true;
				$boards           += array( series_id( $board->series ) => $board );
			}
		}
		return $boards;
	}

	public static function from_json( string $json ): self {
		$fields            = json_decode( $json, true );
		$board             = new self( $fields, $fields['post'] );
		$board->is_written = $fields['written'];
		return $board;
	}

	public function to_json(): string {
		return wp_json_encode(
			array(
				'series'     => $this->series,
				'time-zone'  => $this->time_zone,
				'first-date' => $this->first_date,
				'rule'       => $this->rule,
				'difficulty' => $this->difficulty,
				'guests'     => $this->takes_guests ? 'on' : 'off',
				'post'       => $this->post_id,
				'written'    => $this->is_written,
			)
		);
	}

	public function sign(): string {
		$text = rtrim( strtr( base64_encode( $this->to_json() ), '+/', '-_' ), '=' );
		return "$text." . self::signature( $text );
	}

	public static function from_signed( string $signed ): ?self {
		list( $text, $signature ) = explode( '.', "$signed." );
		return hash_equals( self::signature( $text ), $signature ) ? self::from_json( base64_decode( strtr( $text, '-_', '+/' ) ) ) : null;
	}

	/** This board as its post has it now, or null if the post or the board has gone. */
	public function as_it_is_now(): ?self {
		if ( $this->post_id && in_array( get_post_status( $this->post_id ), array( false, 'trash' ), true ) ) {
			return null;
		}
		return $this->is_written ? $this->as_written() : $this;
	}

	/** The board of the same series in the post's own text, if there is one. */
	public function as_written(): ?self {
		return $this->post_id ? self::all_in( get_post( $this->post_id ) )[ series_id( $this->series ) ] ?? null : null;
	}

	/** Whether the present reader may see the page that it is on. */
	public function is_readable(): bool {
		$id = $this->post_id;
		if ( ! $id || current_user_can( 'edit_post', $id ) ) {
			return true;
		}
		return ! post_password_required( $id ) && ( is_post_status_viewable( get_post_status( $id ) ) || current_user_can( 'read_post', $id ) );
	}

	/** Whether it is published, if only privately. */
	public function is_live(): bool {
		return ! $this->post_id || in_array( get_post_status( $this->post_id ), array( 'publish', 'private' ), true );
	}

	/** Whether it is the work of someone who could edit any other post too. */
	public function is_trusted(): bool {
		return ! $this->post_id || user_can( (int) get_post_field( 'post_author', $this->post_id ), 'edit_others_posts' );
	}

	/** Of two pages with one series, the higher decides its settings. An Author's never outranks an editor's. */
	public function rank(): int {
		if ( ! $this->post_id ) {
			return 4;
		}
		if ( $this->is_trusted() ) {
			return $this->is_live() ? 5 : 3;
		}
		return $this->is_live() ? 2 : 1;
	}

	/** Reads a word as the game does, in any case and with any separators. */
	private static function read_word( string $typed, array $words, array $synonyms = array() ): ?string {
		$bare = fn( string $text ): string => preg_replace( '/[ _·.‐–—-]/u', '', canonical_series( $text ) );
		return ( array_combine( array_map( $bare, $words ), $words ) + $synonyms )[ $bare( $typed ) ] ?? null;
	}

	/** The sites of a network share their salts. */
	private static function signature( string $text ): string {
		return wp_hash( 'golf-solitaire board 2 ' . get_current_blog_id() . " $text" );
	}
}
